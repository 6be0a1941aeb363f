"""The explorer: records what each step did to a program, and shows it as text or as a page."""
