"""The audit: builds many variants of a template, and tells its author what would make it a bad question."""

from quizkit.authoring.audit.pool import audit_all
from quizkit.authoring.audit.report import CODES, VARIANTS, Fault, KeySpread, Report, Waiver

__all__ = ["CODES", "VARIANTS", "Fault", "KeySpread", "Report", "Waiver", "audit_all"]
