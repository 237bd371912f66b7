package dev.caspian.action.builtins;

import dev.caspian.action.data.OutParam;
import dev.caspian.action.data.Outputs;
import dev.caspian.action.job.Job;
import dev.caspian.action.job.Jobs;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultTable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class History {
    record Parameters(
            @Param(value = "the number of the first action; a negative one counts from the end", fallback = "1")
            int first,

            @Param(value = "the number of the last action; a negative one counts from the end", fallback = "-1")
            int last,

            @Param(value = "a table to write the actions to", role = "isOutTableDef") @Nullable
            OutParam casOut) {}

    private final Jobs jobs;
    private final Outputs outputs;

    History(Jobs jobs, Outputs outputs) {
        this.jobs = jobs;
        this.outputs = outputs;
    }

    @Action("Logs the session's latest 1,000 actions")
    void history(Parameters parameters, Call call) {
        List<Job> over =
                jobs.of(call.session()).all().stream().filter(Job::isOver).toList();
        long end = over.isEmpty() ? 1 : over.getLast().id() + 1L;
        long first = parameters.first() < 0 ? end + parameters.first() : parameters.first();
        long last = parameters.last() < 0 ? end + parameters.last() : parameters.last();
        List<Job> shown = over.stream()
                .filter(job -> job.id() >= first && job.id() <= last)
                .toList();
        if (parameters.casOut() == null) {
            shown.forEach(job -> call.reply().note(job.id() + ": " + job.statement()));
            return;
        }
        ResultTable table = ResultTable.over(shown)
                .integer("Number", Job::id)
                .text("Action", Job::action)
                .text("State", job -> job.state().name())
                .number("Seconds", Job::seconds)
                .text("Statement", Job::statement)
                .build("History", "History");
        outputs.write(outputs.destination(parameters.casOut(), call), table.columns(), call);
    }
}
