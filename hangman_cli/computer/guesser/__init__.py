"""The computer player. It sees only what a player sees."""
