# `data` was written by the version that introduced store format 0001, from made-up input. Never regenerate it.
keep_days: null
skills:
  telemedicine: {}
  clinic: {type: telemedicine, engine: bayes, examples: []}
  novel: {model: HuggingFaceTB/SmolLM2-135M-Instruct}
  spelling: {}
  classify: {}
  describe: {}
  difficulty: {}
  essay: {}
