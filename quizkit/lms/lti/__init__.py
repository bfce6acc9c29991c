"""LTI 1.3, as the tool: the messages that an LMS sends and is sent, and the calls to its services."""
