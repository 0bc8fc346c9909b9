# A clinic's assistant. Try it with: parlour chat --config examples/clinic/config.yml
skills:
  telemedicine: {}
  appointments:
    type: rasa
    project: ./appointments.yml
    description: Ask for an appointment
  questions:
    type: faq
    sources: [./questions.csv]
    description: Ask about the clinic
