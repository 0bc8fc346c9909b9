# Verbs and adjectives that standard Korean lacks, and the stem that it has for each. Model-written.
# Kiwi finds them in any inflection, and inflects the standard stem in the same way.

# Stems in 으 and 르, written as if in 우
담구: 담그
잠구: 잠그
치루: 치르
오무리: 오므리
움추리: 움츠리
웅쿠리: 웅크리
추스리: 추스르
널부러지: 널브러지
간지르: 간질이
모자르: 모자라
놀래키: 놀래

# A needless 이 or 우
설레이: 설레
헤매이: 헤매
되뇌이: 되뇌
목메이: 목메
개이: 개
졸립: 졸리

# Written as they sound, or as if from another word
가르키: 가리키
건들이: 건드리
멋적: 멋쩍
궁시렁거리: 구시렁거리
깨끝하: 깨끗하
꼬매: 꿰매
내팽겨치: 내팽개치
덮히: 덮이
뒤덮히: 뒤덮이
돋히: 돋치
부시럭거리: 부스럭거리
부숴지: 부서지
사그러들: 사그라들
쑥쓰럽: 쑥스럽
안스럽: 안쓰럽
쎄: 세
짜르: 자르
쫒: 쫓
쫒기: 쫓기
우겨넣: 욱여넣
으시대: 으스대
짖궂: 짓궂
