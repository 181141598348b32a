// Sound cards for tests, beneath the real libasound and SDL's real ALSA back end. See TestCards.java.
//
// A card is a file in $CARDS, whose name is its ALSA id and whose text is its product name. Beside it:
//   ID.deaf     it cannot be opened, like HDMI with the monitor off     ID.raw        what it was given to play
//   ID.stuck    its clock stands still                                  ID.underruns  a byte for each
//
// This library is preloaded under libasound's own name. It adds an ioplug PCM, answers the few calls by which SDL lists
// the kernel's cards, and leaves all else to the real library.
#define _GNU_SOURCE
#define PIC
#include <alsa/asoundlib.h>
#include <alsa/pcm_external.h>
#include <glob.h>
#include <limits.h>
#include <sys/eventfd.h>
#include <time.h>

#define FRAME_BYTES 4
#define LATE_NANOS 2000000

struct card {
    snd_pcm_ioplug_t io;
    char id[64];
    long long started, written, played;
};

static const char *path(const char *id, const char *suffix) {
    static __thread char name[PATH_MAX];
    snprintf(name, sizeof name, "%s/%s%s", getenv("CARDS"), id, suffix);
    return name;
}

static int is(const char *id, const char *suffix) { return access(path(id, suffix), F_OK) == 0; }

static void append(const char *id, const char *suffix, const void *bytes, size_t count) {
    FILE *file = fopen(path(id, suffix), "a");
    fwrite(bytes, 1, count, file);
    fclose(file);
}

// Unless $REAL_TIME is set, a card's time passes only while the thread that feeds it sleeps: by what that thread asked
// for, and 2 ms of lateness. So no load on this machine changes what the card sees.
static __thread long long slept;

int nanosleep(const struct timespec *wanted, struct timespec *left) {
    slept += wanted->tv_sec * 1000000000LL + wanted->tv_nsec + LATE_NANOS;
    errno = clock_nanosleep(CLOCK_MONOTONIC, 0, wanted, left);
    return errno ? -1 : 0;
}

static long long now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return getenv("REAL_TIME") ? time.tv_sec * 1000000000LL + time.tv_nsec : slept;
}

static int prepare(snd_pcm_ioplug_t *io) {
    struct card *card = io->private_data;
    card->written = card->played = 0;
    return is(card->id, "") ? 0 : -ENODEV;
}

// Like the kernel, it will not start with nothing to play.
static int start(snd_pcm_ioplug_t *io) {
    struct card *card = io->private_data;
    card->started = now();
    return card->written ? 0 : -EPIPE;
}

static int stop(snd_pcm_ioplug_t *io) { return 0; }

static snd_pcm_sframes_t pointer(snd_pcm_ioplug_t *io) {
    struct card *card = io->private_data;
    if (!is(card->id, "")) return -ENODEV;
    if (io->state == SND_PCM_STATE_RUNNING && !is(card->id, ".stuck")) {
        card->played = (now() - card->started) * io->rate / 1000000000;
        if (card->played >= card->written) {
            append(card->id, ".underruns", "x", 1);
            return -EPIPE;
        }
    }
    return card->played;
}

static snd_pcm_sframes_t transfer(
    snd_pcm_ioplug_t *io, const snd_pcm_channel_area_t *areas, snd_pcm_uframes_t offset, snd_pcm_uframes_t frames) {
    struct card *card = io->private_data;
    append(card->id, ".raw", (char *)areas->addr + offset * FRAME_BYTES, frames * FRAME_BYTES);
    card->written += frames;
    return frames;
}

static int close_card(snd_pcm_ioplug_t *io) {
    close(io->poll_fd);
    free(io->private_data);
    return 0;
}

static const snd_pcm_ioplug_callback_t CALLBACKS = {
    .prepare = prepare, .start = start, .stop = stop, .pointer = pointer, .transfer = transfer, .close = close_card};

SND_PCM_PLUGIN_DEFINE_FUNC(testcard) {
    snd_config_t *setting;
    const char *id;
    if (snd_config_search(conf, "card", &setting) < 0 || snd_config_get_string(setting, &id) < 0) return -EINVAL;
    if (!is(id, "") || is(id, ".deaf")) return -ENODEV;

    struct card *card = calloc(1, sizeof *card);
    snprintf(card->id, sizeof card->id, "%s", id);
    snd_pcm_ioplug_t *io = &card->io;
    *io = (snd_pcm_ioplug_t){.version = SND_PCM_IOPLUG_VERSION, .name = "test card", .callback = &CALLBACKS,
        .flags = SND_PCM_IOPLUG_FLAG_BOUNDARY_WA, .poll_fd = eventfd(0, 0), .poll_events = POLLOUT, .private_data = card};
    int status = snd_pcm_ioplug_create(io, name, stream, mode);
    if (status < 0) return status;

    unsigned access = SND_PCM_ACCESS_RW_INTERLEAVED, format = SND_PCM_FORMAT_S16_LE;
    unsigned rate = atoi(getenv("RATE")), period = atoi(getenv("PERIOD")); // 0 leaves the period to the program
    snd_pcm_ioplug_set_param_list(io, SND_PCM_IOPLUG_HW_ACCESS, 1, &access);
    snd_pcm_ioplug_set_param_list(io, SND_PCM_IOPLUG_HW_FORMAT, 1, &format);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_CHANNELS, 2, 2);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_RATE, rate, rate);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_PERIODS, 2, 16);
    snd_pcm_ioplug_set_param_minmax(
        io, SND_PCM_IOPLUG_HW_PERIOD_BYTES, FRAME_BYTES * (period ?: 32), FRAME_BYTES * (period ?: 8192));
    *pcmp = io->pcm;
    return 0;
}
SND_PCM_PLUGIN_SYMBOL(testcard);

// The list of cards, each with one playback device. SDL asks about the card that it was last given.
static __thread char listed_id[64], listed_name[64];

int snd_card_next(int *index) {
    glob_t found = {0};
    glob(path("*[0-9]", ""), 0, NULL, &found);
    FILE *file = ++*index < (int)found.gl_pathc ? fopen(found.gl_pathv[*index], "r") : NULL;
    if (file) {
        snprintf(listed_id, sizeof listed_id, "%s", basename(found.gl_pathv[*index]));
        listed_name[fread(listed_name, 1, sizeof listed_name - 1, file)] = 0;
        fclose(file);
    } else {
        *index = -1;
    }
    globfree(&found);
    return 0;
}

int snd_device_name_hint(int card, const char *kind, void ***hints) { return -ENOENT; }
int snd_ctl_open(snd_ctl_t **ctl, const char *name, int mode) { return 0; }
int snd_ctl_close(snd_ctl_t *ctl) { return 0; }
int snd_ctl_card_info(snd_ctl_t *ctl, snd_ctl_card_info_t *info) { return 0; }
const char *snd_ctl_card_info_get_id(const snd_ctl_card_info_t *info) { return listed_id; }
const char *snd_ctl_card_info_get_name(const snd_ctl_card_info_t *info) { return listed_name; }
unsigned snd_pcm_info_get_subdevices_count(const snd_pcm_info_t *info) { return 1; }

int snd_ctl_pcm_next_device(snd_ctl_t *ctl, int *device) {
    *device = *device < 0 ? 0 : -1;
    return 0;
}

int snd_ctl_pcm_info(snd_ctl_t *ctl, snd_pcm_info_t *info) {
    return snd_pcm_info_get_stream(info) == SND_PCM_STREAM_PLAYBACK ? 0 : -ENOENT;
}
