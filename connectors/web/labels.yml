# The widget's own words. `connectors.web.labels` in config.yml overrides any of them.
subtitle: Automated assistant
introduction: Ask in your own words, or start with one of these.
example: "“{example}”"
notice: Automated answers can be wrong.
placeholder: Type a message
open: Chat with {title}
close: Close the chat
menu: Menu
new_conversation: New conversation
conversations: Earlier conversations
export: Export my data
forget: Delete my data
transcript: Conversation
earlier: Show earlier messages
you: You
send: Send
stop: Stop
attach: Attach a file
detach: Remove {file}
download: Download {file}
download_failed: "{file} could not be downloaded. It may have expired."
choices: Choices
pressed: Pressed a button
table: Table
picture: Picture
review: Changes to your text
review_hint: Tap a change to accept, reject or swap it.
copy: Copy
copied: Copied
document: Manuscript
document_earlier: Show what comes before
document_later: Show what comes next
edit_part: Edit passage {number}
save: Save
cancel: Cancel
working: Working on it…
reconnecting: Reconnecting…
not_sent: Not sent.
too_fast: Not sent. Please wait a minute.
refused: This could not be accepted.
retry: Try again
too_long: That is over {limit} characters. Send it in parts, or as a file.
too_large: "{file} is larger than {limit} MB."
no_script: This chat needs JavaScript.
