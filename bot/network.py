"""One proxy and one certificate authority for every client. Their libraries read both from the environment."""

import os
import ssl
from urllib.parse import urlsplit

from dotenv import dotenv_values

from knowledge.errors import ChangguError

UNTRUSTED = "certificate_not_trusted"
TRUST_REMEDY = "put your company's certificate authority in a PEM file, and name it in SSL_CERT_FILE"

READ_BY_LIBRARIES = (
    *("HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY", "SSL_CERT_FILE", "SSL_CERT_DIR"),
    *("AWS_CA_BUNDLE", "AWS_BEARER_TOKEN_BEDROCK"),
)


def export_network_settings() -> None:
    """From `.env` into the environment, which wins where both have a value."""
    given = {name.upper() for name, value in os.environ.items() if value}
    for name, value in dotenv_values(".env").items():
        if value and name.upper() in READ_BY_LIBRARIES and name.upper() not in given:
            os.environ[name.upper()] = value


def tls_context() -> ssl.SSLContext:
    """The system's certificates, and those of `SSL_CERT_FILE`. OpenSSL alone passes over a bad file in silence."""
    context = ssl.create_default_context()
    if file := os.environ.get("SSL_CERT_FILE"):
        try:
            context.load_verify_locations(file)
        except OSError as error:
            raise ChangguError(f"SSL_CERT_FILE: cannot read {file} ({error.strerror})", TRUST_REMEDY) from None
    return context


def proxy_for(address: str) -> str | None:
    """For a client that does not read the environment itself, or that would ignore `NO_PROXY`."""
    from urllib.request import getproxies, proxy_bypass

    parts, proxies = urlsplit(address), getproxies()
    proxy = proxies.get("https" if parts.scheme in ("https", "wss") else "http") or proxies.get("all")
    if not proxy or proxy_bypass(parts.netloc):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def is_untrusted(error: BaseException | None) -> bool:
    """Each library wraps OpenSSL's error in its own."""
    if error is None:
        return False
    return "CERTIFICATE_VERIFY_FAILED" in str(error) or is_untrusted(error.__cause__ or error.__context__)


def remedy_for(error: Exception, setting: str) -> str:
    """For a platform that could not be reached at the address in `setting`."""
    return TRUST_REMEDY if str(error) == UNTRUSTED else f"check the network, HTTPS_PROXY and {setting}"
