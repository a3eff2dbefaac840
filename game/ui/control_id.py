"""How a control is named."""

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Target:
    """The thing that a control stands for, where a screen needs to know it. Subclasses are frozen dataclasses."""

    _kind: ClassVar[str]

    def __init_subclass__(cls, kind: str) -> None:
        cls._kind = kind
        dataclass(frozen=True)(cls)

    def __str__(self) -> str:
        return ".".join([self._kind, *map(str, vars(self).values())])


# A string id is only compared, never parsed. Use a `Target` to carry values.
ControlId = Target | str
