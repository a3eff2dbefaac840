"""The system's events, with what SDL and pygame garble put right."""

import os
from pathlib import Path

import pygame


def pending() -> list[pygame.Event]:
    events: list[pygame.Event] = []
    while (event := _next()).type != pygame.NOEVENT:
        # SDL cuts a long commit of an input method into pieces.
        if event.type == pygame.TEXTINPUT and events and events[-1].type == pygame.TEXTINPUT:
            event = pygame.Event(pygame.TEXTINPUT, text=events.pop().text + event.text)
        events.append(event)
    return events


def dropped_path(event: pygame.Event) -> Path:
    """SDL gives the name as UTF-8, whatever the locale."""
    return Path(os.fsdecode(event.file.encode(errors="surrogateescape")))


def _next() -> pygame.Event:
    """One at a time, because an event that pygame cannot decode takes the rest of a batch with it."""
    try:
        return pygame.event.poll()
    except (SystemError, UnicodeDecodeError) as error:
        cause = error.__cause__ or error
        if not isinstance(cause, UnicodeDecodeError):
            raise
        # Only the bytes are left. A dropped file's are a whole path; anything else is an input method's litter.
        name = cause.object.decode(errors="surrogateescape")
        return pygame.Event(pygame.DROPFILE if Path(name).is_absolute() else pygame.USEREVENT, file=name)
