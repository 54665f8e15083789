"""What the desk's pages do in the store. Most functions take a cursor and then the desk's id."""
