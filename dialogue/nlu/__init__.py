"""Understanding text: sentence vectors, intents and nearest neighbours."""
