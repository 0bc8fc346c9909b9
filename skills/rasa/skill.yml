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
