"""Everything that lives in a file or a database: word lists, scores and saved rounds."""
