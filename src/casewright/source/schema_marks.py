"""Annotations that change only a value's JSON Schema, so that it accepts what the validator does."""

from dataclasses import dataclass
from typing import Any

from pydantic import GetJsonSchemaHandler


class AnyShape:
    """For a union that is told apart by shape. As an editor reads a value, it may fit more than one branch."""

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"anyOf": handler(core)["oneOf"]}


@dataclass(frozen=True, eq=False)
class AlsoInSchema:
    """Annotates a value whose validator demands more than its type says."""

    demands: dict[str, Any]

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"allOf": [handler(core), self.demands]}


class OrSingle:
    """For a list, in place of which one item or an empty map will do."""

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        array = handler(core)
        return {"anyOf": [array, array["items"], {"type": "object", "maxProperties": 0}]}


class OrEmptyList:
    """For a map, in place of which an empty list will do."""

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {**handler(core), "type": ["object", "array"], "maxItems": 0}
