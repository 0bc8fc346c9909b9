# yaml-language-server: $schema=config.schema.json
# Save this file while `parlour serve` is running, and the change takes effect at once.
# `parlour check` validates it, and `parlour test` runs the conversations in tests/.

connectors:
  web: {title: My assistant}
  rest: {}
  telegram:
    token: ${TELEGRAM_TOKEN:-}   # empty means off

skills:
  # Answers from your own sheets, Markdown, text, HTML and PDF. Replace what is in handbook/.
  handbook:
    type: faq
    title: Handbook
    description: Answer questions about us
    sources: [./handbook]

  # Remove any that you don't want.
  math: {}
  spelling: {}
  novel: {}
  telemedicine: {}
