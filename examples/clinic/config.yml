# A clinic's intake, from a complaint to a booking. Start the stand-in for the clinic's own system, then the assistant:
#   python examples/clinic/front_desk.py
#   parlour serve --config examples/clinic/config.yml
notify:
  - url: ${FRONT_DESK_URL:-http://127.0.0.1:8900/}
    secret: ${FRONT_DESK_SECRET:-only for this example}
handoff:
  contact: the front desk, on weekdays from 8 to 6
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
