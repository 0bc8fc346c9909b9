data: ../../../data
skills:
  difficulty: {fitted: ../../../examples/classroom/difficulty/model}
  describe: {}
