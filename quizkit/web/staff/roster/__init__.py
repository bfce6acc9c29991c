"""The Roster page: importing people, their sections, and what can be done for one of them."""
