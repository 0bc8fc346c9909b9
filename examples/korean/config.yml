# A Korean school's assistant: math, spelling and the school's own questions and answers. The Korean is model-written.
# Every assistant understands Korean. This one begins in it, and has Korean documents and quiz questions.
language: ko

connectors:
  rest: {}
  web: {title: 학교 도우미}

skills:
  math:
    questions: ./questions.yml
  spelling: {}
  school:
    type: faq
    title: 학교 안내
    description: 학교 생활에 관한 질문
    sources: [./school.csv]
    encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
