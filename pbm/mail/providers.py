"""The servers of the common mail providers."""

from typing import NamedTuple


class Provider(NamedTuple):
    imap_host: str
    smtp_host: str
    smtp_port: int
    advice: str
    imap_port: int = 993


_APP = "It takes an app password, made in the account's security settings, not your usual one."
_ALLOW = "IMAP must first be allowed in the account's settings."
_TOKEN = "It takes an OAuth2 token (token_command), not a password."

PROVIDERS = {
    "aol": Provider("imap.aol.com", "smtp.aol.com", 465, _APP),
    "fastmail": Provider("imap.fastmail.com", "smtp.fastmail.com", 465, _APP),
    "gmail": Provider("imap.gmail.com", "smtp.gmail.com", 465, _APP),
    "gmx.com": Provider("imap.gmx.com", "mail.gmx.com", 587, _ALLOW),
    "gmx.net": Provider("imap.gmx.net", "mail.gmx.net", 587, _ALLOW),
    "icloud": Provider("imap.mail.me.com", "smtp.mail.me.com", 587, _APP),
    "microsoft365": Provider("outlook.office365.com", "smtp.office365.com", 587, _TOKEN),
    "outlook": Provider("outlook.office365.com", "smtp-mail.outlook.com", 587, _TOKEN),
    "web.de": Provider("imap.web.de", "smtp.web.de", 587, _ALLOW),
    "yahoo": Provider("imap.mail.yahoo.com", "smtp.mail.yahoo.com", 465, _APP),
    "zoho": Provider("imap.zoho.com", "smtp.zoho.com", 465, _ALLOW),
}
