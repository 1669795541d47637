package dev.weir.cli.migrate;

import dev.weir.cli.CommandException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** An element of a configuration file, without namespaces or text. */
record XmlElement(Path file, int line, String name, Map<String, String> attributes, List<XmlElement> children) {
    private static final int MAX_DEPTH = 32;

    /** A {@code DOCTYPE} is refused, so reading fetches nothing and expands nothing. */
    static XmlElement read(Path file) throws IOException {
        TreeBuilder builder = new TreeBuilder(file);
        try (InputStream in = Files.newInputStream(file)) {
            var parser = SAXParserFactory.newDefaultNSInstance().newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", builder);
            parser.parse(in, builder);
        } catch (SAXParseException e) {
            throw CommandException.fault(
                    file + ":" + Math.max(1, e.getLineNumber()) + ": this XML cannot be read. " + e.getMessage());
        } catch (UnsupportedEncodingException e) {
            throw CommandException.fault(
                    file + ":1: there is no encoding '" + e.getMessage() + "'. Save the file as UTF-8, and say so.");
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
        return builder.open.getFirst().children().getFirst();
    }

    Optional<String> attribute(String key) {
        return Optional.ofNullable(attributes.get(key)).map(String::strip).filter(value -> !value.isEmpty());
    }

    String required(String key) {
        return attribute(key)
                .orElseThrow(
                        () -> CommandException.fault(task("<" + name + "> has no '" + key + "'. Add that attribute.")
                                .toString()));
    }

    /** An attribute that lists names between commas. */
    List<String> list(String key) {
        return attribute(key).map(names -> List.of(names.split("\\s*,\\s*"))).orElse(List.of());
    }

    List<XmlElement> children(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }

    Task task(String text) {
        return new Task(file, line, text);
    }

    private static final class TreeBuilder extends DefaultHandler2 {
        private final Path file;
        private final Deque<XmlElement> open = new ArrayDeque<>();
        private @Nullable Locator locator;

        TreeBuilder(Path file) {
            this.file = file;
            open.add(new XmlElement(file, 0, "", Map.of(), new ArrayList<>()));
        }

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        @Override
        public void startDTD(String name, String publicId, String systemId) throws SAXException {
            throw new SAXParseException("It has a DOCTYPE. Remove that, and write its entities out.", locator);
        }

        @Override
        public void startElement(String uri, String localName, String qualified, Attributes given) throws SAXException {
            if (open.size() > MAX_DEPTH) {
                throw new SAXParseException("It is nested more than " + MAX_DEPTH + " levels deep.", locator);
            }
            Map<String, String> attributes = new LinkedHashMap<>();
            for (int i = 0; i < given.getLength(); i++) {
                attributes.put(given.getLocalName(i), given.getValue(i));
            }
            XmlElement element = new XmlElement(
                    file, locator == null ? 1 : locator.getLineNumber(), localName, attributes, new ArrayList<>());
            open.getLast().children().add(element);
            open.addLast(element);
        }

        @Override
        public void endElement(String uri, String localName, String qualified) {
            open.removeLast();
        }
    }
}
