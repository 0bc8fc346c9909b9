"""What several skills use: tables, language models and workers."""
