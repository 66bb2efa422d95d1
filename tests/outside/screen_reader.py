"""Prints what a screen reader would say: whatever gets the focus, and its new descriptions."""

import pyatspi


def say_name(event):
    if event.detail1:
        print(event.source.name)


def say_description(event):
    print(event.source.description)


pyatspi.Registry.registerEventListener(say_name, "object:state-changed:focused")
pyatspi.Registry.registerEventListener(say_description,
                                       "object:property-change:accessible-description")
print("listening")
pyatspi.Registry.start()
