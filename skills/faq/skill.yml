description: Answer common questions

# Without `sources`.
commands:
  ask_about_parlour:
    title: Ask about this assistant
    examples: ["What is Parlour?", "Is this chat private?", "Who can read my messages?", "How do I delete my data?",
      "Is Parlour free?", "Which file types do you accept?", "Which AI models does this assistant use?",
      "Which languages does Parlour support?", "How do I put Parlour on my website?", "Does Parlour work offline?"]

replies:
  ask: What would you like to know?
  answer: "{answer}\n\nSource: {source}"
  unknown: I don't know. I couldn't find that in my documents. Try asking in other words, or type /help.
  unsure: I'm not sure that my documents answer that. Is it one of these?
  is_it_this: I'm not sure that my documents answer that. The nearest is “{title}”. Is that it?
  cite_title: "{file}, “{title}”"
  cite_page: "{file}, page {page}"
  link: Read more
  # What a chat model is told, if `model` names one.
  instruction: >-
    Answer the question in a few plain sentences, in its own language, using only the passages.
    Add nothing that they don't say. If they don't answer it, reply only: {unknown}
