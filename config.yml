# A working assistant. `parlour check` validates this file, and docs/settings.md lists every setting.
# Paths are relative to this file. ${NAME:-default} reads an environment variable.

# The database, the operator token and whatever skills fit to your data.
data: ./data

# Empty means SQLite under `data`. Replicas share a PostgreSQL: postgresql://user:password@host/name
database: ${PARLOUR_DATABASE:-}

connectors:
  web: {}    # the chat page at /, and widget.js for your own site (docs/web.md)
  rest: {}   # Rasa's REST routes, behind the operator token (docs/http.md)
  telegram:
    token: ${TELEGRAM_TOKEN:-}   # from @BotFather; empty means off (docs/telegram.md)

# The key is the skill's name, and /NAME starts it. Any skill also takes `more_examples` (openings that
# should reach it) and `replies` (sentences to reword). `safety` is loaded whether or not it is listed.
skills:
  telemedicine: {}
  novel: {}
  math: {}
  spelling: {}
  about:
    type: faq   # with no `sources`, it answers questions about Parlour itself
    title: About Parlour
    description: Answer questions about this assistant

# English and Korean need no setting. Here a language is reworded or added (docs/languages.md).
languages:
  ko:
    skills:
      about: {title: Parlour 안내, description: 이 도우미에 대한 질문에 답하기}
