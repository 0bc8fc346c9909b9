recipe: default.v1
assistant_id: bike-shop
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: RegexFeaturizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - name: DIETClassifier
    epochs: 60
    learning_rate: 0.005
    number_of_transformer_layers: 0
    random_seed: 1
  - name: RegexEntityExtractor
  - name: EntitySynonymMapper
  - name: ResponseSelector
    epochs: 30
    learning_rate: 0.005
    random_seed: 1
  - name: FallbackClassifier
    threshold: 0.4
policies:
  - name: AugmentedMemoizationPolicy
    max_history: 6
  - name: RulePolicy
