package dev.weir.ui.editor.playground;

import dev.weir.embed.playground.Playground;
import dev.weir.embed.playground.PlaygroundException;
import dev.weir.embed.playground.Run;
import dev.weir.ui.editor.Background;
import dev.weir.ui.editor.LatestRequest;
import dev.weir.ui.editor.Views;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.editor.widgets.Values;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.part.ViewPart;

/** Plays the statement under the cursor on the user's input, again whenever either changes. */
@SuppressWarnings("NullAway.Init") // The fields are set by createPartControl.
public final class PlaygroundView extends ViewPart {
    private static final long PAUSE_MS = 250;

    private ActiveRules rules;
    private ScriptPane script;
    private StepsPane steps;
    private Label note;
    private Button save;
    private LatestRequest playing;
    private Optional<Run> lastRun = Optional.empty();

    private record Outcome(Optional<Run> run, String note) {}

    @Override
    public void createPartControl(Composite parent) {
        Composite page = Forms.padded(parent, 2);
        var sash = Forms.spanning(2, Forms.large(new SashForm(page, SWT.HORIZONTAL)));
        sash.setSashWidth(8);
        rules = new ActiveRules(this::play);
        script = new ScriptPane(sash, rules::playground, this::play);
        script.connect(getViewSite().getActionBars());
        steps = new StepsPane(sash);
        sash.setWeights(27, 50, 23);
        note = Forms.wrappingLabel(page);
        save = Forms.button(page, "Save as Scenario", this::saveScenario);
        playing = new LatestRequest("Playing", page);

        rules.follow(this, page);
        Views.onVisibilityChange(this, page, this::play);
        play();
    }

    @Override
    public void setFocus() {
        script.setFocus();
    }

    private void play() {
        Optional<Playground> playground = rules.playground();
        script.showFor(playground.map(Playground::file));
        save.setEnabled(false);
        if (playground.isEmpty()) {
            playing.cancel();
            steps.show(List.of());
            Forms.setWrapped(note, "Open an .epl file to try its statements.");
        } else if (getSite().getPage().isPartVisible(this)) {
            int caret = rules.caret();
            String input = script.text();
            playing.submit(PAUSE_MS, () -> outcomeOf(playground.get(), caret, input), this::show);
        }
    }

    /** While the rules are half typed, the rows of the last run stay in view. */
    private void show(Outcome outcome) {
        lastRun = outcome.run();
        lastRun.ifPresent(run -> steps.show(run.steps()));
        steps.setStale(lastRun.isEmpty());
        save.setEnabled(lastRun.filter(run -> !run.steps().isEmpty()).isPresent());
        Forms.setWrapped(note, outcome.note());
    }

    private static Outcome outcomeOf(Playground playground, int caret, String input) {
        try {
            Run run = playground.play(caret, input);
            return new Outcome(Optional.of(run), describe(run));
        } catch (PlaygroundException e) {
            return new Outcome(Optional.empty(), String.valueOf(e.getMessage()));
        }
    }

    private static String describe(Run run) {
        if (run.steps().isEmpty()) {
            return "Add events to see what '" + run.statement() + "' makes of them.";
        }
        int rows = run.steps().stream()
                .mapToInt(step -> step.inserted().size() + step.removed().size())
                .sum();
        return "'%s' put out %s in %s%s."
                .formatted(
                        run.statement(),
                        Values.count(rows, "row"),
                        run.cutShort() ? "the first " : "",
                        Values.count(run.steps().size(), "step"));
    }

    private void saveScenario() {
        rules.playground()
                .ifPresent(playground -> lastRun.ifPresent(run -> {
                    // The scenario names the file, so the file must hold what was played.
                    rules.save();
                    Background.run("Saving a scenario", monitor -> ScenarioFiles.writeAndOpen(playground, run));
                }));
    }
}
