import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/**
 * Lists the licence of each library, as its POM states it: {@code Licences LIST MAVEN_REPOSITORY OUTPUT}. The list is a
 * p2 repository's {@code artifacts.xml}, or the output of Maven's {@code dependency:list}.
 * Fails on a library that is under the GPL alone, or whose licence is unknown.
 */
final class Licences {
    private static final XPath XPATH = XPathFactory.newInstance().newXPath();
    private static final Pattern GPL =
            Pattern.compile("(?i)^(?!.*(lesser|library|lgpl)).*(gpl|general public licen[sc]e)");

    private static final Pattern COORDINATES = Pattern.compile("([\\w.-]+):([\\w.-]+):jar:([\\w.-]+):");

    /** For libraries whose POM names no licence. */
    private static final Map<String, List<Licence>> UNSTATED = Map.of(
            "org.antlr:antlr-runtime:3.2", List.of(new Licence("BSD-3-Clause", "https://www.antlr3.org/license.html")));

    private record Licence(String name, String url) {
        @Override
        public String toString() {
            return url.isEmpty() ? name : "[" + name + "](" + url + ")";
        }
    }

    private record Library(String group, String artifact, String version) {
        Path pomIn(Path repository) {
            return repository.resolve(
                    Path.of(group.replace('.', '/'), artifact, version, artifact + "-" + version + ".pom"));
        }

        @Override
        public String toString() {
            return group + ":" + artifact + ":" + version;
        }
    }

    public static void main(String[] args) throws IOException, XPathExpressionException {
        var rows = new ArrayList<String>();
        var faults = new ArrayList<String>();
        for (Library library : libraries(Path.of(args[0]))) {
            if (library.group().equals("dev.weir")) {
                continue;
            }
            List<Licence> licences = UNSTATED.getOrDefault(library.toString(), stated(library, Path.of(args[1])));
            if (licences.isEmpty()) {
                faults.add(library + " states no licence. Look it up and add it to releng/tools/Licences.java.");
            } else if (licences.stream()
                    .allMatch(licence -> GPL.matcher(licence.name()).find())) {
                faults.add(library + " is under the GPL alone, so Weir cannot ship it.");
            }
            rows.add("| `" + library + "` | "
                    + String.join(", ", licences.stream().map(Licence::toString).toList()) + " |");
        }
        if (rows.isEmpty()) {
            faults.add(args[0] + " names no library, so nothing was checked. Its layout may have changed.");
        }
        if (!faults.isEmpty()) {
            faults.forEach(System.err::println);
            System.exit(1);
        }
        rows.sort(null);
        rows.addAll(
                0,
                List.of(
                        "# Third-party libraries",
                        "",
                        "The source of each is on Maven Central, under these coordinates.",
                        "",
                        "| library | licence |",
                        "|---|---|"));
        Files.write(Path.of(args[2]), rows);
    }

    private static List<Library> libraries(Path list) throws IOException, XPathExpressionException {
        if (!list.toString().endsWith(".xml")) {
            return COORDINATES
                    .matcher(Files.readString(list))
                    .results()
                    .map(found -> new Library(found.group(1), found.group(2), found.group(3)))
                    .toList();
        }
        var libraries = new ArrayList<Library>();
        for (Node bundle : nodes("//artifact[@classifier='osgi.bundle']", parse(list))) {
            libraries.add(new Library(
                    property(bundle, "groupId"), property(bundle, "artifactId"), property(bundle, "version")));
        }
        return libraries;
    }

    /** A jar that the build turned into a bundle has its own coordinates under {@code maven-wrapped-}. */
    private static String property(Node bundle, String name) throws XPathExpressionException {
        String wrapped = XPATH.evaluate("properties/property[@name='maven-wrapped-" + name + "']/@value", bundle);
        return wrapped.isEmpty()
                ? XPATH.evaluate("properties/property[@name='maven-" + name + "']/@value", bundle)
                : wrapped;
    }

    private static List<Licence> stated(Library library, Path repository) throws IOException, XPathExpressionException {
        Node pom = parse(library.pomIn(repository));
        var licences = new ArrayList<Licence>();
        for (Node licence : nodes("/project/licenses/license", pom)) {
            licences.add(new Licence(text("name", licence), text("url", licence)));
        }
        if (!licences.isEmpty() || nodes("/project/parent", pom).isEmpty()) {
            return licences;
        }
        return stated(
                new Library(
                        text("/project/parent/groupId", pom),
                        text("/project/parent/artifactId", pom),
                        text("/project/parent/version", pom)),
                repository);
    }

    private static String text(String path, Node from) throws XPathExpressionException {
        return XPATH.evaluate("normalize-space(" + path + ")", from);
    }

    private static List<Node> nodes(String path, Node from) throws XPathExpressionException {
        var found = (NodeList) XPATH.evaluate(path, from, XPathConstants.NODESET);
        // XPath reads the whole document around a node each time; a detached copy spares it that.
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> found.item(i).cloneNode(true))
                .toList();
    }

    private static Node parse(Path file) throws IOException {
        try {
            return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException("Cannot read " + file, e);
        }
    }
}
