questions:
  - {question: 2x + 1 = 7을 푸세요., reference: x = 3, hints: [양변에서 1을 빼 보세요.]}
  - {question: 18/24를 기약분수로 나타내세요., reference: 3/4, form: lowest terms, hints: [최대공약수로 나누세요.]}
  - {question: "80의 15%는 얼마인가요?", reference: "12", hints: [먼저 10%를 구해 보세요.]}
