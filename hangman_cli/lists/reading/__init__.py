"""The steps from a file to its entries: format, rows, header, columns. ``reader`` runs them."""
