# What the headings of a class sheet mean. Model-written. Entries of a list are separated by commas.

# Words that a heading may have besides those that give its role.
filler: >-
  a, and, are, do, enter, here, in, is, of, please, s, select, the, type, what, what's, which, write, you, your,
  choose, put, full, school, maths, math, for

# Words for a learner, which may stand before any heading: "pupil name", "student's answer".
learner: >-
  student, students, student's, pupil, pupils, pupil's, learner, learner's, child, child's, candidate,
  candidate's, participant, respondent, kid, user, scholar, 학생, 학생의, 응시자, 수험생, 수강생, élève, étudiant, schüler, schülerin, alumno,
  alumna, estudiante, leerling, aluno, studente

columns:
  name: >-
    name, names, first name, last name, firstname, lastname, surname, forename, forenames, given name,
    family name, preferred name, first last name, first name last name, name surname, first name surname,
    name class, display name, nickname, who, initials, 이름, 성명, 학생명, 닉네임, 제출자, 응답자,
    nombre, nom, prénom, vorname, nachname, naam,
    nome, apellido, apellidos, cognome, achternaam, voornaam
  id: >-
    id, id number, id no, username, user name, login, email, e mail, email address, e mail address, upn, uln, roll,
    roll no, roll number, admission no, admission number, reg no, registration number, sid, sis id, sis login id,
    index number, 학번, 이메일, 이메일 주소, 사용자 이름, 아이디, 수험번호, 수험 번호, 출석번호, 출석 번호, 참여자
  group: >-
    class, group, set, section, period, year, year group, tutor group, form group, reg group, class name,
    class period, homeroom, division, 반, 학년, 학급, 분반, 모둠, klasse, classe
  number: >-
    no, nr, number, num, #, q, qn, q no, q number, question no, question number, item, item no, 번호, 문항 번호,
    문항번호, 문제 번호, 문제번호, part,
    n°, nº, núm
  question: >-
    question, questions, question text, problem, problems, task, prompt, exercise, 문제, 문항, 질문, 문항 내용, 문제 내용,
    frage, aufgabe,
    pregunta, énoncé, exercice, vraag, domanda, questão, enunciado
  answer: >-
    response, responses, given answer, answer given, their answer, submitted answer, submission,
    typed answer, entered answer, answered, wrote, 답안, 응답, 답변, 제출 답안, 제출답안, 제출한 답, 쓴 답
  answer_or_key: >-
    answer, answers, ans, 답, réponse, antwort, respuesta, antwoord, risposta, resposta
  reference: >-
    reference, reference answer, key, answer key, correct answer, correct answers, correct, right answer,
    correct response, expected, expected answer, model answer, solution, solutions, mark scheme, markscheme,
    teacher answer, teacher's answer, accepted answer, 정답, 모범 답안, 모범답안, 해답,
    lösung, corrigé, correction, bonne réponse,
    réponse attendue, richtige antwort, solución, respuesta correcta, soluzione, gabarito
  marks: >-
    marks, mark, max marks, max mark, maximum marks, maximum mark, marks available, available marks, out of,
    points, pts, max points, points possible, possible points, weight, worth, max, max score, 배점, 만점, punkte,
    barème, puntos, punten, punti, pontos
  other: >-
    timestamp, time, date, start time, completion time, last modified time, submitted, submitted at,
    submission date, date submitted, started, started on, completed, finished, time taken, duration, state,
    status, attempt, score, total, total score, total points, total marks, grade, percent, percentage, feedback,
    quiz feedback, grade posted time, comment, comments, notes, note, topic, kind, institution, department, teacher,
    gender, dob, date birth, verdict, reason, cause, wrong, undecided, similarity, misconception, credit, error,
    zeitstempel, 타임스탬프, 점수, 총점, 합계, 득점, 평균, 석차, 등급, 순번, 연번, 응답일시, 응답 일시, 응답 시간, 제출일시, 제출 일시, 제출 시간,
    제출 시각, 제출일, 날짜, 시작 시간, 완료 시간, 응답 번호, 비고, 메모, 단원, 성별, 학교, 담임, 연락처, 전화번호, 피드백, 판정, 이유, 오류, 읽은 정답,
    읽은 답, 득점 비율

# Headings of the role `number` that are also what a learner's place in the register is called.
register_numbers: 번호

# What stands in place of a name that was not given.
nameless: anonymous, 익명

# What a row is, by the text that it has in place of a learner's name.
rows:
  reference: >-
    key, answer, answers, ans, correct, solution, reference, expected, expected answer, expected answers, right answer,
    right answers, model, master, 답, 답안
  marks: >-
    marks, max marks, max mark, maximum marks, marks available, available marks, out of, points, max points,
    points possible, possible points, weight, weights, worth, max, max score, marks per question, 배점, 만점
  question: question, questions, question text, 문제, 문항, 문항 내용
  other: >-
    average, overall average, class average, group average, mean, total, totals, count, topic, topics, summary,
    example, sample, 평균, 반 평균, 전체 평균, 합계, 총점, 정답률, 단원, 예시

# A row is the key if its name holds one of these anywhere, as in "Ms Patel (answer key)".
key_marks: >-
  answer key, answers, mark scheme, markscheme, correct answer, model answer, solutions, teacher, 정답, 정답지,
  정답표, 답지, 모범 답안, 모범답안, 해답, 선생님, 교사,
  lösung, lösungen, corrigé, correction, soluciones, solución, gabarito
