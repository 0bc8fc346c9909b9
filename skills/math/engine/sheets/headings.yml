# What the headings of a class sheet mean. Model-written. Entries of a list are separated by commas.

# Words that a heading may have besides those that give its role.
filler: >-
  a, and, are, do, enter, here, in, is, of, please, s, select, the, type, what, what's, which, write, you, your,
  choose, put, full, school, maths, math, for

# Words for a learner, which may stand before any heading: "pupil name", "student's answer".
learner: >-
  student, students, student's, pupil, pupils, pupil's, learner, learner's, child, child's, candidate,
  candidate's, participant, respondent, kid, user, scholar, 학생, élève, étudiant, schüler, schülerin, alumno,
  alumna, estudiante, leerling, aluno, studente

columns:
  name: >-
    name, names, first name, last name, firstname, lastname, surname, forename, forenames, given name,
    family name, preferred name, first last name, first name last name, name surname, first name surname,
    name class, display name, nickname, who, initials, 이름, 성명, nombre, nom, prénom, vorname, nachname, naam,
    nome, apellido, apellidos, cognome, achternaam, voornaam
  id: >-
    id, id number, id no, username, user name, login, email, e mail, email address, e mail address, upn, uln, roll,
    roll no, roll number, admission no, admission number, reg no, registration number, sid, sis id, sis login id,
    index number, 학번, 이메일
  group: >-
    class, group, set, section, period, year, year group, tutor group, form group, reg group, class name,
    class period, homeroom, division, 반, klasse, classe
  number: >-
    no, nr, number, num, #, q, qn, q no, q number, question no, question number, item, item no, 번호, part,
    n°, nº, núm
  question: >-
    question, questions, question text, problem, problems, task, prompt, exercise, 문제, frage, aufgabe,
    pregunta, énoncé, exercice, vraag, domanda, questão, enunciado
  answer: >-
    response, responses, given answer, answer given, their answer, submitted answer, submission,
    typed answer, entered answer, answered, wrote, 답안
  answer_or_key: >-
    answer, answers, ans, 답, réponse, antwort, respuesta, antwoord, risposta, resposta
  reference: >-
    reference, reference answer, key, answer key, correct answer, correct answers, correct, right answer,
    correct response, expected, expected answer, model answer, solution, solutions, mark scheme, markscheme,
    teacher answer, teacher's answer, accepted answer, 정답, lösung, corrigé, correction, bonne réponse,
    réponse attendue, richtige antwort, solución, respuesta correcta, soluzione, gabarito
  marks: >-
    marks, mark, max marks, max mark, maximum marks, maximum mark, marks available, available marks, out of,
    points, pts, max points, points possible, possible points, weight, worth, max, max score, 배점, punkte,
    barème, puntos, punten, punti, pontos
  other: >-
    timestamp, time, date, start time, completion time, last modified time, submitted, submitted at,
    submission date, date submitted, started, started on, completed, finished, time taken, duration, state,
    status, attempt, score, total, total score, total points, total marks, grade, percent, percentage, feedback,
    quiz feedback, grade posted time, comment, comments, notes, note, topic, kind, institution, department, teacher,
    gender, dob, date birth, verdict, reason, cause, wrong, undecided, similarity, misconception, credit, error,
    타임스탬프, 점수, zeitstempel

# What a row is, by the text that it has in place of a learner's name.
rows:
  reference: >-
    key, answer, answers, ans, correct, solution, reference, expected, expected answer, expected answers, right answer,
    right answers, model, master
  marks: >-
    marks, max marks, max mark, maximum marks, marks available, available marks, out of, points, max points,
    points possible, possible points, weight, weights, worth, max, max score, marks per question, 배점
  question: question, questions, question text, 문제
  other: >-
    average, overall average, class average, group average, mean, total, totals, count, topic, topics, summary,
    example, sample

# A row is the key if its name holds one of these anywhere, as in "Ms Patel (answer key)".
key_marks: >-
  answer key, answers, mark scheme, markscheme, correct answer, model answer, solutions, teacher, 정답,
  lösung, lösungen, corrigé, correction, soluciones, solución, gabarito
