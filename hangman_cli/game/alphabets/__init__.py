"""Languages and their scripts: which guess reveals which character."""
