"""What a PDF says of itself, both as its old information dictionary and as XMP."""

from frayprint.exporters.pdf.file import PdfFile, reference
from frayprint.exporters.plain_text import plain_text, xml_text
from frayprint.typeset.page import PageSet

_MAKER = "Frayprint"
_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_XMP = """\
<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"{namespace}>
{properties}
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>"""
_PDF_UA_NAMESPACE = ' xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/"'


def write_info(file: PdfFile, document: PageSet) -> int:
    author = f"/Author {file.string(plain_text(document.author))}" if document.author else ""
    title = file.string(plain_text(document.title))
    return file.add(f"<< /Title {title} {author} /Creator ({_MAKER}) /Producer ({_MAKER}) >>")


def write_description(file: PdfFile, document: PageSet) -> str:
    """Gives the catalogue's entries for the language, the XMP and how to show and print it."""
    xmp = file.add_stream("/Type /Metadata /Subtype /XML", _xmp(document).encode(), compress=False)
    duplex = f"/Duplex /{_DUPLEX[document.duplex]}" if document.duplex else ""
    return (
        f"/Lang {file.string(document.language)} /Metadata {reference(xmp)} "
        f"/ViewerPreferences << /PrintScaling /None /DisplayDocTitle true {duplex} >>"
    )


def _xmp(document: PageSet) -> str:
    title, author = xml_text(document.title), xml_text(document.author)
    properties = [
        f'<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>',
        f"<xmp:CreatorTool>{_MAKER}</xmp:CreatorTool>",
        f"<pdf:Producer>{_MAKER}</pdf:Producer>",
    ]
    if author:
        properties.append(f"<dc:creator><rdf:Seq><rdf:li>{author}</rdf:li></rdf:Seq></dc:creator>")
    if document.is_pdf_ua:
        properties.append("<pdfuaid:part>1</pdfuaid:part>")
    namespace = _PDF_UA_NAMESPACE if document.is_pdf_ua else ""
    return _XMP.format(namespace=namespace, properties="\n".join(properties))
