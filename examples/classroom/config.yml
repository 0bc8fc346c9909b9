# A classroom assistant. Try it with: parlour chat --config examples/classroom/config.yml
skills:
  essay: {fitted: ./essay/model}  # For non-commercial use only: see essay/README.md.
  difficulty: {fitted: ./difficulty/model}  # So is this one.
  describe: {}
  classify:
    sources: [./messages.csv]
    description: Sort a parent's message into absence, homework, payments or transport
  math: {}
  spelling: {}
