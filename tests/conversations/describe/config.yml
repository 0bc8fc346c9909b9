data: ../../../data
skills:
  describe: {}
