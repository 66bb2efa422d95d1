"""Prints all that the windows on the accessibility bus show."""

import pyatspi


def print_names(node):
    if node.name and node.getState().contains(pyatspi.STATE_SHOWING):
        print(node.name)
    for child in filter(None, node):
        print_names(child)


print_names(pyatspi.Registry.getDesktop(0))
