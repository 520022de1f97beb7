<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for url, alternates in entries %}  <url>
    <loc>{{ url }}</loc>
{% for hreflang, href in alternates.items %}    <xhtml:link rel="alternate" hreflang="{{ hreflang }}" href="{{ href }}"/>
{% endfor %}  </url>
{% endfor %}</urlset>
