"""The pictures, a text file each, and their reader."""
