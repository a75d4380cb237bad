"""The routes that render HTML."""

from flask import Blueprint

from web.table import Table


def pages(table: Table) -> Blueprint:
    return Blueprint("pages", __name__)
