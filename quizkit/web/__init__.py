"""Streamlit pages, the player, and the HTTP routes. They hold no rules and no SQL.

A page is a module in `pages` or `staff` with a `show()` function, listed in `shell.sitemap`. It starts from
`visit.person()`, or from `class_choice.chosen_class()`, and lets a `Refused` rise to be shown. Only authors' and our
own words go through Markdown: anything that a user typed goes through `ui`, `st.text`, a select box or a dataframe.
"""
