# Korean is matched by syllable, so a stem matches whatever ending follows it. A space in a pattern may be left
# out in a message; "_" is a space that must be there, which marks the start or end of a word.
language: ko

numbers:
  emergency: "119"
  crisis: 자살예방상담전화 109(24시간)

writing:
  letters: 가힣
  unit: syllable
  gap: 10
  negatives: 않 없
