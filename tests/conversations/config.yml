# The assistant that the scripts in this folder talk to: the default one, with a smaller story model.
data: ../../data
skills:
  telemedicine: {}
  novel: {model: HuggingFaceTB/SmolLM2-135M-Instruct, passage_words: 12}
  math: {}
  spelling: {}
