description: Ask a question or make a request
replies:
  opening: What can I do for you?
  not_understood: Sorry, I didn't understand that.
  undone: I have undone our last exchange.
  did_you_mean: Did you mean '{intent}'?
  "yes": "Yes"
  "no": "No"
  no_action_server: I can't do that yet, because no action server is set up to run {action}.
  server_down: I can't reach the service behind {what} just now. Please try again in a moment.
  server_slow: The service behind {what} took too long to answer, so I can't tell whether it finished. Please check before you try again.
  server_failed: The service behind {what} ran into an error. Please try again in a moment.
  # Forms
  form_check: "Please check your answers:\n{answers}\nIs that all right?"
  form_answer: "• {slot}: {value}"
  form_send: Yes, that's right
  form_change: Change something
  form_which: Which answer should I change?
  form_nothing: None of them
  form_changed: "I have changed the {slot} to {value}."
  form_not_offered: "Sorry, {value} isn't possible. The choices are: {values}."
  form_why: I need it to complete your request. Say "never mind" if you would rather stop.
  form_stopped: All right, I have dropped that request.
