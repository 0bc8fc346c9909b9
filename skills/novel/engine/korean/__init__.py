"""Korean stories: roles read from particles and endings, and drafts that are held to them."""
