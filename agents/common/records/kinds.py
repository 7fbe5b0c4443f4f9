from agents.common.records.table_kinds import KINDS, TableKind

__all__ = ["KINDS", "TableKind"]
