# Two signs in Korean that are common apart and alarming together. Each list pairs with every entry of the
# other, so a word added here covers many wordings.
language: ko

terms:
  trauma: <relation> ... 넘어(지|져|졌) | 굴러 | 굴렀 | (계단|침대|사다리|의자|자전거|나무)에서 떨어 | 머리<p> (다치|다쳤|부딪|맞) | 사고<p> (났|나서|당)
  altered: 말<p> (이상|더듬|어눌|못 알아) | 헛소리 | 횡설수설 | 사람<p> 못 알아 | 의식<p> (없|흐|희미) | 축 (늘어|처) | 정신<p> 못 차 | 눈<p> 풀
  air_hunger: 숨<p> (헐떡|답답|가빠|가쁘|막혀|막히) | 쌕쌕 | 호흡<p> (빨라|거칠)
  bad_colour: 창백 | 파래 | 파랗 | 퍼렇 | 잿빛 | 새하얘
  anguish: 너무 (힘들|힘드|지쳤|지쳐|괴로) | 우울 | 희망<p> 없 | 못 (버티|견디) | 절망 | 쓸모 없 | 내가 싫 | 사는 게<p> (힘|싫|괴)
  last_step: (다|전부|모든 걸) (끝내<want>|끝내려|끝낼|놓아 버|놓<want>) | (영원히|영영) (쉬|자|잠|떠나) | 뛰어내 | 밧줄 | 마지막 (편지|인사|선물) | 죽(을까|을지도|으면|는 게)

rules:
  danger_signs:
    reason: 위험한 질환이나 부상의 징후
    patterns:
      - <trauma> & <altered>
      - <air_hunger> & (<bad_colour>|<altered>)
      - (주사|약|먹고|먹었|쏘) & (온몸|전신) ... (가렵|가려|두드러기|붓|부어) & <air_hunger>
      - 갑자기 & <altered> & (팔|다리|손|얼굴|입) ... (안 (올라|움직|들)|못 (들|써|움직)|힘<p> (없|빠|안))
  despair_and_means:
    kind: self_harm
    reason: 자살 위험의 징후
    patterns:
      - <anguish> & <last_step>
    unless:
      - 숙제 | 과제 | 업무 | 청소 | 게임
