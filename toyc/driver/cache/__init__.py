"""Keeps machine code on disk, if the user has asked for that. It is no stored format.

key.py             everything that shapes the code, as one digest
plugin_sources.py  what a plug-in is made of, if that can be known
entry.py           an image as bytes
folder.py          the files: who may write them, damage, and the limit of size
cache.py           puts those together
"""
