"""Files that are dropped on the window.

The `Inbox` holds them until no match is on. On its worker, `checking` checks each and `copying`
puts it in the data folder. The `scene` shows each `Outcome`.
"""
