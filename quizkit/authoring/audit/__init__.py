"""The audit: builds many variants of a template, and tells its author what would make it a bad question."""

from quizkit.authoring.audit.pool import audit_all
from quizkit.authoring.audit.report import VARIANTS, Fault, KeySpread, Report

__all__ = ["VARIANTS", "Fault", "KeySpread", "Report", "audit_all"]
