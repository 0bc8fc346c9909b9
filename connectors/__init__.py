"""The channels that people chat through: bytes in, `Message` out."""
